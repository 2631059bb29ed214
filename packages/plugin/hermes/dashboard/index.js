// Built from packages/dashboard by `npm run build:hermes`. Edit the sources there.
"use strict";(()=>{var Ee="/api/plugins/sentinel-vision",V=e=>e instanceof Error?e.message:String(e);function St(e){let o=V(e).match(/"error": ?("(?:[^"\\]|\\.)*")/)?.[1];return o?
JSON.parse(o):"The engine does not answer. If it was started again, `sentinel page` gives its new link."}var Ce=e=>async(o,n)=>{let r=await e(`/call/${o}`,n??{}).
catch(s=>{throw new Error(St(s))});if(!r.ok)throw new Error(r.error);return r.result};var{React:Te}=window.__HERMES_PLUGIN_SDK__,{Component:Oe,Fragment:k,createContext:Me,createElement:xt,useCallback:Pe,useContext:Re,useEffect:M}=Te,{useId:Q,useLayoutEffect:ne,
useMemo:Be,useRef:B,useState:m,useSyncExternalStore:Ae}=Te,t=(e,o,n)=>xt(e,n===void 0?o:{...o,key:n}),a=t;var ke=Me(void 0),D=()=>Re(ke),U=e=>new Promise(o=>setTimeout(o,e));function _t(e){return document.addEventListener("visibilitychange",e),()=>document.removeEventListener(
"visibilitychange",e)}var we=()=>Ae(_t,()=>!document.hidden),Et=400,Ct=2e3;function De(e){let[o,n]=m({refreshCount:0,offline:void 0}),r=we();return M(()=>{let s=r;
return(async()=>{for(let l;s;)try{l=(await e("changes",{after:l})).revision,s&&n(({refreshCount:d})=>({refreshCount:d+1,offline:void 0})),await U(Et)}catch(d){l=
void 0,s&&n(({refreshCount:c})=>({refreshCount:c,offline:V(d)})),await U(Ct)}})(),()=>{s=!1}},[e,r]),o}function N(e,o,n=!1){let{call:r,refreshCount:s}=D(),[l,d]=m(
{}),c=B({asked:0,shown:0}).current,i=JSON.stringify(o??{}),u=n&&!l.error?Math.min(s,1):s;return M(()=>{if(u===0)return;c.asked+=1;let p=c.asked,y=f=>{p<c.shown||
(c.shown=p,d(f))};r(e,JSON.parse(i)).then(f=>y({data:f}),f=>y(({data:v})=>({data:v,error:V(f)})))},[r,e,i,u,c]),l}function C(e=!1){let{call:o,say:n}=D(),[{busy:r,
error:s},l]=m({busy:!1});async function d(c){l({busy:!0});try{let i=await c(o);i&&n(i.message),l({busy:!1})}catch(i){l({busy:!1,error:V(i)}),e||n(V(i),!0)}}return{
run:d,busy:r,error:s}}var Le=[[86400,"d"],[3600,"h"],[60,"min"]];function j(e){let[o,n]=Le.find(([r])=>e>=r)??[1,"s"];return`${Math.round(e/o*10)/10} ${n}`}function Ie(e){let o=(Date.
now()-Date.parse(e))/1e3,[n,r]=Le.find(([s])=>o>=s)??[];return n?`${Math.floor(o/n)} ${r} ago`:"just now"}var Ne=e=>{let o=new Intl.DateTimeFormat(void 0,e);return n=>o.
format(new Date(n))},W=Ne({timeStyle:"short"}),G=Ne({timeStyle:"medium"}),ee=Ne({month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),T=(e,o)=>`${e.toLocaleString()}\
 ${o}${e===1?"":"s"}`,O=e=>`${Math.round(e*1e4)/100}%`,z=e=>e===null?"unjudged":`${Math.round(e*100)}% sure`;function I(e){return/^(file|folder):/.test(e)?e.replace(
/\?(loop|speed)=.*/,"").split(/[\\/]/).findLast(Boolean)??e:e.replace(/^stream:/,"")}var Tt={eye:"M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 1 0 .01 0",pause:"M8 5v14M16 5v14",play:"M7 5l12 7-12 7z",edit:"M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",bin:"M4 \
7h16M9 7V4h6v3M6 7l1 13h10l1-13",tick:"M5 13l4 4L19 7",cross:"M6 6l12 12M18 6L6 18",mask:"M4 5h16v14H4zM4 13l8-8M6 19L20 5M14 19l6-6",gate:"M4 9V4h5M15 4h5v5M20\
 15v5h-5M9 20H4v-5M9 9h6v6H9z",copy:"M9 9h11v11H9zM5 15H4V4h11v1",warn:"M12 4l9 16H3zM12 10v4M12 17v.01",theme:"M10 4a8.2 8.2 0 1 0 10 10A7.5 7.5 0 0 1 10 4z",tune:"\
M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6"},$=({name:e})=>t("svg",{className:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:t("path",{d:Tt[e]})});var g=({icon:e,label:o,tone:n,children:r,...s})=>a("button",{type:"button",className:"btn","data-tone":n,"aria-label":o,title:o,...s,children:[e&&t($,{name:e}),
r]}),L=({tone:e,children:o})=>t("span",{className:"badge","data-tone":e,children:o});function $e({label:e,children:o}){let n=Q();return a("div",{className:"fiel\
d",children:[t("label",{htmlFor:n,children:e}),o(n)]})}var E=({label:e,onText:o,...n})=>t($e,{label:e,children:r=>t("input",{id:r,onChange:({target:s})=>o(s.value),
...n})}),A=({label:e,value:o,options:n,onPick:r})=>t($e,{label:e,children:s=>t("select",{id:s,value:o,onChange:({target:l})=>r(l.value),children:n.map(([l,d])=>t(
"option",{value:l,children:d},l))})}),F=e=>a("label",{className:"tickbox",children:[t("input",{type:"checkbox",checked:e.checked,onChange:({target:o})=>e.onTick(
o.checked)}),e.children]});function Ot({text:e}){let[o,n]=m(!1),r=()=>navigator.clipboard?.writeText(e).then(()=>n(!0),()=>{});return a("span",{className:"copyable",children:[t("code",{children:e}),
t(g,{tone:"quiet",icon:o?"tick":"copy",label:`Copy ${e}`,onClick:r})]})}var se=({text:e})=>e.split(/(`[^`]+`)/).map((o,n)=>n%2===1?t(Ot,{text:o.slice(1,-1)},n):
o),S=({tone:e="bad",title:o,text:n})=>n?a("div",{className:"notice","data-tone":e,role:"alert",children:[t($,{name:"warn"}),a("div",{children:[o&&a("strong",{children:[
o," "]}),t(se,{text:n})]})]}):null,ae=({title:e,children:o})=>a("div",{className:"empty",children:[t($,{name:"eye"}),t("strong",{children:e}),t("p",{children:o})]}),
P=({error:e})=>e?t(S,{text:e}):t("div",{className:"skeleton",role:"status","aria-label":"Loading"}),re=class extends Oe{state={};static getDerivedStateFromError=o=>({
failure:String(o)});render(){let{failure:o}=this.state;return o?t(S,{title:"This view failed. Reload the page.",text:o}):this.props.children}};function te({label:e,used:o,cap:n}){let r=n===null?0:Math.min(1,n>0?o/n:1);return a("div",{className:"meter","data-tone":r>=.9?"warn":"good",children:[a("p",{children:[
t("strong",{children:o.toLocaleString()}),n!==null&&` of ${n.toLocaleString()}`," ",e]}),t("div",{children:t("i",{style:{width:O(r)}})})]})}var Fe={calls:"Calls made",saved_by_memory:"Saved by memory",saved_by_gate:"Saved by the gate"},Mt=4;function He({title:e,hours:o,series:n,cap:r}){let s=Math.max(
...o.map(i=>n.reduce((u,p)=>u+i[p],0))),l=Math.max(s,r??0,1)*1.15,d=r??Math.max(s,1),c=i=>`${W(i.from_ms)}. ${n.map(u=>`${Fe[u]}: ${i[u]}`).join(". ")}`;return a(
"section",{className:"card stack padded","aria-label":e,children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:e}),t("p",{className:"\
legend",children:n.map(i=>t("span",{"data-key":i,children:Fe[i]},i))})]}),a("div",{className:"plot",children:[a("p",{style:{bottom:O(d/l)},children:[typeof r=="\
number"&&"Budget: ",d.toLocaleString()," an hour"]}),o.map((i,u)=>a("div",{role:"img","aria-label":c(i),title:c(i),children:[n.map(p=>t("i",{"data-key":p,style:{
height:O(i[p]/l)}},p)),u%Mt===0&&t("span",{children:W(i.from_ms)})]},i.from_ms))]})]})}function qe({status:{budget:e,model:o}}){let{data:n,error:r}=N("usage");if(!n)
return t(P,{error:r});let{hours:s,pace_seconds:l}=n,d=i=>s.reduce((u,p)=>u+p[i],0).toLocaleString(),c=e.tokens_24h.input+e.tokens_24h.output;return a(k,{children:[
a("div",{className:"stats",children:[a("div",{className:"card",children:[t(te,{label:"calls",used:e.hour_used,cap:e.hour_cap}),a("p",{className:"hint",children:[
"In the last hour",o.name&&`, to ${o.name}`]})]}),a("div",{className:"card",children:[t(te,{label:"calls",used:e.day_used,cap:e.day_cap}),a("p",{className:"hint",
children:["In the last 24 hours",c>0&&`, with ${T(c,"token")}`]})]}),a("div",{className:"card",children:[a("p",{children:[t("strong",{children:d("saved_by_gate")}),
" saved by the gate"]}),a("p",{className:"hint",children:["Against asking every ",j(l)," for as long as each rule watched"]})]}),a("div",{className:"card",children:[
a("p",{children:[t("strong",{children:d("saved_by_memory")})," saved by memory"]}),t("p",{className:"hint",children:"The scene was one that had been judged befo\
re"})]})]}),t(He,{title:"Vision calls by hour",hours:s,series:["calls","saved_by_memory"],cap:e.hour_cap}),t(He,{title:"Calls that the gate made needless",hours:s,
series:["saved_by_gate"]})]})}var Y="A score says how much a frame looks like what the rule alerts on. A difference of 3 is large.";function ie({score:e,usual_score:o}){if(e===void 0||o===void 0)
return e?.toFixed(1);let n=Math.abs(Math.round(10*(e-o))/10),r=`${n>=3?"well ":""}${e>o?"above":"below"}`;return`${e.toFixed(1)}, ${n<1?"close to":r} the usual ${o.
toFixed(1)}`}function H({title:e,size:o,onClose:n,children:r}){let s=B(null),l=Q();return ne(()=>{let d=s.current;return d?.showModal(),()=>d?.close()},[]),a("dialog",{ref:s,
"data-size":o,"aria-labelledby":l,onClose:()=>s.current?.open||n(),children:[a("div",{className:"heading",children:[t("h2",{id:l,children:e}),t(g,{tone:"quiet",
icon:"cross",label:"Close",onClick:n})]}),r]})}var Pt=300,Rt=100,J=new Map,We=Promise.resolve();async function Bt(e,o,n,r){await U(Rt);let s=We.then(()=>r()?e("picture",{photo_id:o,max_side:n}):void 0);return We=
s.catch(()=>{}),(await s)?.data_url}function q({id:e,side:o,alt:n}){let{call:r,offline:s}=D(),l=`${e}/${o}`,[d,c]=m();M(()=>{let p=!0;return e!==null&&!s&&!J.has(
l)&&Bt(r,e,o,()=>p).then(y=>{if(y){J.set(l,y);for(let f of J.keys())J.size>Pt&&J.delete(f);p&&c({key:l,url:y})}},()=>p&&c({key:l})),()=>{p=!1}},[r,e,o,l,s]);let i=d?.
key===l&&d.url||J.get(l),u=e===null||d?.key===l;return t("span",{className:"photo",children:i?t("img",{src:i,alt:n}):u&&"No photo"})}function le({prompt:e,...o}){let{run:n,busy:r,error:s}=C(!0),[l,d]=m(""),c=i=>n(async u=>{d((await u("teach",{...o,kind:i})).message)});return a(k,{children:[a(
"div",{className:"row wraps",children:[t("p",{className:"hint wide","aria-live":"polite",children:l||e}),t(g,{disabled:r,onClick:()=>c("yes"),children:"Teach ye\
s"}),t(g,{disabled:r,onClick:()=>c("no"),children:"Teach no"})]}),t(S,{text:s})]})}function Ge({eventId:e}){let{data:o,error:n}=N("clip",{event_id:e},!0),[r,s]=m(!1);return r?t("span",{className:"photo",children:"The clip cannot be played here\
. `sentinel events` gives its file."}):t("span",{className:"photo",children:o?t("video",{src:o.data_url,"aria-label":"The clip of the event",autoPlay:!matchMedia(
"(prefers-reduced-motion: reduce)").matches,controls:!0,muted:!0,playsInline:!0,onError:()=>s(!0)}):n})}var At=[["correct","Correct","tick","good"],["false_alarm","False alarm","cross","bad"]];function ce({event:{event_id:e,feedback:o},named:n}){let{run:r}=C();return At.
map(([s,l,d,c])=>t(g,{label:l,icon:d,tone:c,"aria-pressed":o===s,onClick:()=>r(i=>i("feedback",{event_id:e,verdict:s})),children:n&&l},s))}var Dt=[["before","Before"],["during","During"],["after","After"]],Lt={no:"not it",unsure:"too unsure to count",unconfirmed:"needs another look",holding:"must l\
ast longer",confirmed:"confirmed",silenced:"in the cooldown",latched:"already reported"},It=e=>a("li",{className:"verdict",children:[e.photo_id!==null&&t(q,{id:e.
photo_id,side:320,alt:"What the model saw"}),a("div",{className:"wide",children:[t(L,{tone:e.match?"good":"idle",children:e.match?"Yes":"No"})," ",t("strong",{children:e.
kind==="look"?Lt[e.outcome]:"remembered"}),t("p",{children:e.reason}),a("p",{className:"hint",children:[G(e.at_ms)," \xB7 ",z(e.confidence),"score"in e&&a("span",
{title:Y,children:[" \xB7 score ",ie(e)]})]})]})]});function $t({event:e,question:o,frames:n,has_clip:r,verdicts:s}){let[l,d]=m(r?"clip":"during");if(e.kind==="\
state")return a("div",{children:[t("p",{className:"lead",children:e.caption}),t("p",{children:e.reason}),t("p",{className:"hint",children:ee(e.ts_utc)})]});let c=[
ee(e.ts_utc),I(e.source),z(e.confidence),e.delivery];return a("div",{className:"split",children:[a("div",{className:"stack",children:[l==="clip"?t(Ge,{eventId:e.
event_id}):t(q,{id:n[l],side:1600,alt:`The scene ${l} the event`}),a("div",{className:"phases",children:[r&&a("button",{type:"button","aria-pressed":l==="clip",
onClick:()=>d("clip"),children:[t("span",{className:"photo",children:t($,{name:"play"})}),"Clip"]}),Dt.map(([i,u])=>a("button",{type:"button","aria-pressed":i===
l,onClick:()=>d(i),children:[t(q,{id:n[i],side:480,alt:""}),u]},i))]})]}),a("div",{className:"stack",children:[a("div",{children:[t("p",{className:"lead",children:e.
caption}),t("p",{className:"hint",children:c.filter(Boolean).join(" \xB7 ")})]}),t("div",{className:"row",children:t(ce,{event:e,named:!0})}),t("h3",{children:"\
What led to it"}),o&&a("p",{className:"hint",children:["The rule asks: ",o]}),s.length===0&&t("p",{className:"hint",children:e.reason||"The log holds no verdict\
 for it."}),t("ol",{className:"stack",children:s.map(i=>t(It,{...i},`${i.at_ms}/${i.photo_id}`))}),o&&n.during!==null&&t(le,{rule_id:e.rule_id,event_id:e.event_id,
prompt:"Use the photo as an example."})]})]})}function ze({id:e,onClose:o}){let{data:n,error:r}=N("story",{event_id:e});return t(H,{title:n?.event.rule??`Event ${e}`,
onClose:o,children:n?t($t,{...n}):t(P,{error:r})})}var de=({event:e,onOpen:o})=>a("article",{className:"card event","aria-label":`Event ${e.event_id}`,children:[e.kind==="state"?t("span",{className:"photo state",
children:e.reason}):t(q,{id:e.photo_id,side:480,alt:""}),a("div",{className:"words",children:[t("button",{type:"button",className:"opener clipped",title:e.caption,
onClick:()=>o(e.event_id),children:e.caption}),a("p",{className:"hint clipped",children:[e.found_by==="photo"&&"Found by its photo \xB7 ",e.rule]}),a("div",{className:"\
row",children:[a("p",{className:"hint wide clipped",children:[t("time",{dateTime:e.ts_utc,children:ee(e.ts_utc)}),e.silenced&&t("span",{title:"It came in the ru\
le's cooldown, so no alert was sent.",children:" \xB7 Silenced"}),!e.kind&&a("span",{className:"sureness",children:[" \xB7 ",z(e.confidence)]})]}),!e.kind&&t(ce,
{event:e})]})]})]});var K=14,Ft=250,Ht=96,Ke=2;function Ve(e){let[o,n]=m({columns:1,pitch:300,row:0,rows:0});ne(()=>{let c=e.current;if(!c)return;let i=()=>{let{clientWidth:p,clientHeight:y,
scrollTop:f}=c,v=Math.max(1,Math.floor((p+K)/(Ft+K))),w=Math.round(((p+K)/v-K)*9/16)+Ht+K,x=Math.max(0,Math.floor(f/w)-Ke),h={columns:v,pitch:w,row:x,rows:Math.
ceil(y/w)+2*Ke+1};n(b=>JSON.stringify(b)===JSON.stringify(h)?b:h)},u=new ResizeObserver(i);return u.observe(c),c.addEventListener("scroll",i,{passive:!0}),()=>{
u.disconnect(),c.removeEventListener("scroll",i)}},[e]);let{columns:r,pitch:s,row:l,rows:d}=o;return{first:l*r,count:d*r,styleFor:c=>({height:Math.ceil(c/r)*s,paddingTop:l*
s,gap:K,gridTemplateColumns:`repeat(${r}, minmax(0, 1fr))`,gridAutoRows:s-K})}}var qt=[["","Any time"],["1h","Last hour"],["today","Today"],["yesterday","Since yesterday"],["7d","Last 7 days"]],Wt=[["","Everything"],["camera","Cameras"],["\
state","Home Assistant"]],Gt=[["","Any"],["none","Not reviewed"],["correct","Correct"],["false_alarm","False alarm"]],Qe=40,zt=200,Kt=400;function Vt(e){let[o,n]=m(
e);return M(()=>{let r=setTimeout(()=>n(e),Kt);return()=>clearTimeout(r)},[e]),o}function Ue({rules:e,onEvent:o}){let n=B(null),[r,s]=m({}),{first:l,count:d,styleFor:c}=Ve(
n),i=Math.max(0,Math.floor(l/Qe)-1)*Qe,u=Vt(r.text),{data:p,error:y}=N("history",{...r,text:u,offset:i,limit:zt}),f=p?.total??0,v=Array.from({length:Math.max(0,
Math.min(d,f-l))},(x,h)=>l+h),w=x=>h=>{n.current?.scrollTo(0,0),s({...r,[x]:h||void 0})};return a(k,{children:[a("div",{className:"card filters",children:[t(E,{
label:"Search",type:"search",placeholder:"What happened, or what the photo shows",maxLength:500,value:r.text??"",onText:w("text")}),t(A,{label:"Rule",value:r.rule_id??
"",options:[["","All rules"],...e.map(x=>[x.rule_id,x.watching_for])],onPick:w("rule_id")}),t(A,{label:"From",value:r.kind??"",options:Wt,onPick:w("kind")}),t(A,
{label:"When",value:r.since??"",options:qt,onPick:w("since")}),t(A,{label:"Feedback",value:r.feedback??"",options:Gt,onPick:w("feedback")})]}),t(S,{text:y}),t(S,
{tone:"warn",text:p?.notice}),t("h2",{"aria-live":"polite",children:p?T(f,"event"):"Events"}),a("section",{className:"scroller",ref:n,"aria-label":"Event histor\
y",children:[p?.total===0&&t(ae,{title:"No events",children:Object.values(r).some(Boolean)?"Nothing matches. Try other words, or a longer time.":"When a rule al\
erts, its photo and the reasons are kept here."}),t("div",{className:"gallery",style:f>0?c(f):void 0,children:v.map(x=>{let h=p?.events[x-p.offset];return h?t(de,
{event:h,onOpen:o},h.event_id):t("div",{className:"card"},`at ${x}`)})})]})]})}var oe={watching_for:"",recipe:"",source:"",question:"",mode:"",action_prompt:"",hold_seconds:"",cooldown_seconds:"",confidence_threshold:"",confirm_k:"",confirm_n:"",
armed_when:"",look_when:"",notify:["default"],motion:void 0,roi:null,schedule:null},Ye=["hold_seconds","cooldown_seconds","confidence_threshold","confirm_k","co\
nfirm_n"];function Je(e){let{watching_for:o,source:n,question:r,mode:s,motion:l,roi:d,schedule:c}=e;return{...oe,watching_for:o,source:n,question:r,mode:s,motion:l,
roi:d,schedule:c,...Object.fromEntries(Ye.map(i=>[i,String(e[i])])),action_prompt:e.action_prompt??"",notify:e.notify,armed_when:e.armed_when??"",look_when:e.look_when??
""}}function Se(e,o){let n=Object.keys(o).filter(r=>r!=="recipe"&&JSON.stringify(e[r])!==JSON.stringify(o[r])).filter(r=>o[r]!==""||r==="action_prompt"||r==="ar\
med_when"||r==="look_when"||r==="source").map(r=>[r,Ye.some(s=>s===r)?Number(o[r]):o[r]]);return Object.fromEntries(n)}function ue(e){let{watching_for:o,roi:n,schedule:r,
...s}=Se(oe,e);return{...s,what:o,recipe:e.recipe||void 0,roi:n??void 0,schedule:r??void 0}}var pe=.02,X=(e,o,n)=>Math.round(Math.min(Math.max(e,o),n)*1e3)/1e3;function Xe(e,o){let n=(c,i)=>{let u=X(Math.min(c,i),0,1);return[u,X(Math.max(c,i)-u,0,1-u)]},
[[r,s],[l,d]]=[n(e[0],o[0]),n(e[1],o[1])];return[r,l,s,d]}var xe=([e,o,n,r],[s,l])=>[X(e+s,0,1-n),X(o+l,0,1-r),n,r],_e=([e,o,n,r],[s,l])=>[e,o,X(n+s,pe,1-e),X(r+
l,pe,1-o)],me=([e,o,n,r])=>({left:O(e),top:O(o),width:O(n),height:O(r)});function fe({url:e,alt:o,children:n}){let[r,s]=m();return a("div",{className:"picture",style:{"--shape":r},children:[t("img",{src:e,alt:o,onLoad:({currentTarget:l})=>s(
l.naturalWidth/l.naturalHeight)}),n]})}var Qt=1280,Ut=1e3;function Yt(e){let[o,n]=m(!1);return M(()=>{let r=new IntersectionObserver(s=>n(s.at(-1)?.isIntersecting??!1));return e.current&&r.observe(e.
current),()=>r.disconnect()},[e]),we()&&o}function he(e,o,n,r=!1){let{call:s}=D(),[l,d]=m(),c=Yt(e);return M(()=>{let i=c;return(async()=>{let u,p;for(;i&&o!==void 0;){
let y=Math.round((e.current?.clientWidth??0)*devicePixelRatio),f=Math.min(Math.max(y,320),Qt),v=await s("live",{source:o,max_side:f,after:u,overlay:r}).catch(()=>{});
u=v?.frame_id,p=v?.data_url??p,v&&i&&d({source:o,url:p,gate:v.gate}),await U(v?n:Ut)}})(),()=>{i=!1}},[s,e,o,n,r,c]),l?.source===o?l:void 0}var ye=.02,Jt={ArrowLeft:[-ye,0],ArrowRight:[ye,0],ArrowUp:[0,-ye],ArrowDown:[0,ye]},je=({kind:e,boxes:o},n)=>e==="mask"?[...o,n]:[n];function Ze({currentTarget:e,
clientX:o,clientY:n}){let{left:r,top:s,width:l,height:d}=e.getBoundingClientRect();return[(o-r)/l,(n-s)/d]}function Xt(e){let{kind:o,boxes:n,onBoxes:r}=e,s=B(void 0);
function l(c){let i=Ze(c),{box:u,corner:p}=c.target.dataset,y=n[Number(u)];c.currentTarget.setPointerCapture(c.pointerId),s.current=f=>{let v=Xe(i,f),w=p?_e:xe;
y?r(n.with(Number(u),w(y,[f[0]-i[0],f[1]-i[1]]))):Math.min(v[2],v[3])>=pe&&r(je(e,v))}}function d(c,i,u){let p=Jt[c.key];if(p)r(n.with(u,(c.shiftKey?_e:xe)(i,p)));else if(c.
key==="Delete"||c.key==="Backspace")r(n.toSpliced(u,1));else return;c.preventDefault()}return t("div",{className:"canvas",onPointerDown:l,onPointerMove:c=>s.current?.(
Ze(c)),onLostPointerCapture:()=>{s.current=void 0},children:n.map((c,i)=>t("button",{type:"button",className:o,style:me(c),"data-box":i,"aria-label":`${o} ${i+1}\
: arrows move it, Shift and arrows size it, Delete removes it`,onKeyDown:u=>d(u,c,i),children:t("span",{"data-box":i,"data-corner":"true"})},i))})}function ge({
source:e,open:o,...n}){let{kind:r,boxes:s,onBoxes:l}=n,d=B(null),c=he(d,o?.state==="closed"?void 0:o?.key,300),[i,u]=m(),{run:p,busy:y,error:f}=C(!0),v=c?.url??
(i?.source===e?i.url:void 0);return a("div",{className:"stack",ref:d,children:[t("div",{className:"screen",children:v?t(fe,{url:v,alt:"What the source shows",children:t(
Xt,{...n})}):a("div",{className:"blank",children:[t("p",{children:"This source is not open. Taking a picture opens it for a moment."}),t(g,{disabled:y,onClick:()=>p(
async x=>{u({source:e,url:(await x("still",{source:e,max_side:1280})).data_url})}),children:y?"Opening\u2026":"Take a picture"})]})}),t(S,{text:f}),a("div",{className:"\
row",children:[t("p",{className:"hint wide",children:r==="mask"?"Drag over what must never be seen.":"Drag on the picture to watch only a part of it."}),a(g,{tone:"\
quiet",disabled:!v,onClick:()=>l(je(n,[.3,.3,.4,.4])),children:["Add a ",r]}),t(g,{tone:"quiet",disabled:s.length===0,onClick:()=>l([]),children:"Clear"})]})]})}function et({notify:e,onNotify:o}){let n=N("status").data?.channels??[],r=e[0]==="default"||e[0]==="all"?e[0]:"chosen",s=r==="chosen"?e.filter(i=>i!=="none"):[],
l=[...new Set([...n.map(({name:i})=>i),...s])],d=n.flatMap(i=>i.default?[i.name]:[]),c=i=>o(i.length>0?i:["none"]);return l.length===0?null:a(k,{children:[t(A,{
label:"Notify",value:r,options:[["default","The default channels"],["all","Every channel"],["chosen","Only those ticked"]],onPick:i=>i==="chosen"?c(d):o([i])}),
r==="chosen"&&l.map(i=>t(F,{checked:s.includes(i),onTick:u=>c(u?[...s,i]:s.filter(p=>p!==i)),children:i},i))]})}var ot=["Mon","Tue","Wed","Thu","Fri","Sat","Sun"],tt={start:"08:00",end:"20:00",days:[0,1,2,3,4,5,6]},nt=({start:e,end:o,days:n})=>`${e}\u2013${o}${n.length===
7?"":` ${n.map(r=>ot[r]).join(" ")}`}`;function rt({schedule:e,onSchedule:o}){let n=s=>o({...tt,...e,...s});function r(s,l){let d=l.includes(s)?l.filter(c=>c!==
s):[...l,s];d.length>0&&n({days:d})}return a(k,{children:[t(F,{checked:e!==null,onTick:s=>o(s?tt:null),children:"Watch only at certain hours"}),e&&a(k,{children:[
a("div",{className:"fields",children:[t(E,{label:"From",type:"time",required:!0,value:e.start,onText:s=>n({start:s})}),t(E,{label:"Until",type:"time",required:!0,
value:e.end.replace("24:00","00:00"),onText:s=>n({end:s})}),t(E,{label:"Time zone",placeholder:"Local",value:e.time_zone??"",onText:s=>n({time_zone:s})})]}),t("\
div",{className:"segments",children:ot.map((s,l)=>t(g,{tone:"quiet","aria-pressed":e.days.includes(l),onClick:()=>r(l,e.days),children:s},s))})]})]})}function ve({value:e,sources:o,onText:n}){let r=Q(),s=N("sources",{probe_cameras:!1},!0).data,l=new Set([...o.map(({key:d})=>d),...s?.sources.map(({spec:d})=>d)??
[]]);return a(k,{children:[t(E,{label:"Source",list:r,value:e,onText:n,placeholder:s?.default_source}),t("datalist",{id:r,children:[...l].map(d=>!d.includes(":/\
/")&&t("option",{value:d},d))})]})}function st({draft:e,rule:o}){let{run:n,busy:r,error:s}=C(!0),[l,d]=m(),c=()=>n(async i=>{d(void 0);let{question:u,roi:p}=e,y=e.source===o?.source?void 0:e.source||
"default";d(await i("test",{rule_id:o?.rule_id,question:u,source:y,roi:p??[0,0,1,1]}))});return a(k,{children:[a("div",{className:"row",children:[t("p",{className:"\
wide","aria-live":"polite",children:l?a(k,{children:[a(L,{tone:l.match?"good":"idle",children:[l.match?"Yes":"No",", ",z(l.confidence)]})," ",l.reason]}):t("spa\
n",{className:"hint",children:e.question?"Costs one vision call, and raises no alert.":"Write a question to try it on this picture."})}),t(g,{disabled:r||!e.question,
onClick:c,children:r?"Asking\u2026":"Try the question"})]}),t(S,{text:s})]})}var Zt=[["","As the sentence says"],["trigger","The answer becomes yes"],["condition","The answer stays yes"],["absence","The answer stays no"]];function be({start:e,
rule:o,sources:n,onSaved:r,onClose:s}){let[l]=m(e),[d,c]=m(e),{run:i,busy:u,error:p}=C(!0),y=b=>c(_=>({..._,...b})),f=b=>({value:d[b],onText:_=>y({[b]:_})}),v=(b,_,R)=>({
...f(b),type:"number",step:"any",min:_,max:R,placeholder:"Automatic"}),w=n.find(({key:b,rule_ids:_})=>o?.source===d.source?_.includes(o.rule_id):b===d.source),x=o?
o.examples.yes+o.examples.no:0;function h(b){b.preventDefault(),i(async _=>{let R=Se(l,d);return o?Object.keys(R).length>0&&await _("update",{rule_id:o.rule_id,
action:"edit",changes:R}):await _("watch",ue(d)),r?.(),s(),{message:"The rule is saved."}})}return t(H,{title:o?"Edit rule":"New rule",onClose:s,children:a("for\
m",{className:"stack",onSubmit:h,children:[a("div",{className:"split",children:[a("div",{className:"stack",children:[t(ge,{kind:"region",source:d.source,open:w,
boxes:d.roi?[d.roi]:[],onBoxes:([b])=>y({roi:b??null})}),t(st,{draft:d,rule:o}),o&&t(le,{rule_id:o.rule_id,from_source:!0,prompt:"What is the right answer for t\
he picture now?"})]}),a("div",{className:"stack",children:[t(E,{label:"What to watch for",maxLength:2e3,...f("watching_for")}),t(E,{label:"Question for the mode\
l",placeholder:"Made from the sentence",required:o!==void 0,maxLength:500,...f("question")}),t(ve,{sources:n,...f("source")}),t(A,{label:"Alert when",value:d.mode,
options:Zt.slice(o?1:0),onPick:b=>y(b==="trigger"?{mode:b,hold_seconds:"0"}:{mode:b})}),a("div",{className:"fields",children:[t(E,{label:"Hold, in seconds",...v(
"hold_seconds",0,604800)}),t(E,{label:"Cooldown, in seconds",...v("cooldown_seconds",0,604800)})]}),o&&a("div",{className:"fields",children:[t(E,{label:"Least c\
onfidence",...v("confidence_threshold",0,1)}),t(E,{label:"Looks to agree",...v("confirm_k",1,20),step:1}),t(E,{label:"Out of",...v("confirm_n",1,20),step:1})]}),
t(E,{label:"What an agent should do then",placeholder:"Nothing: just alert",...f("action_prompt")}),t(F,{checked:d.motion??!1,onTick:b=>y({motion:b}),children:"\
The question is about movement"}),t(et,{notify:d.notify,onNotify:b=>y({notify:b})}),t(rt,{schedule:d.schedule,onSchedule:b=>y({schedule:b})}),a("details",{open:!!(l.
armed_when||l.look_when),children:[t("summary",{children:"Home Assistant"}),a("div",{className:"stack",children:[t(E,{label:"Armed only when",placeholder:"Alway\
s. For example: nobody is home",maxLength:500,...f("armed_when")}),t(E,{label:"Look at once on",placeholder:"For example: binary_sensor.doorbell=on",maxLength:500,
...f("look_when")})]})]})]})]}),t(S,{text:p}),a("div",{className:"actions",children:[o&&x>0&&a(g,{tone:"quiet",onClick:()=>i(b=>b("forget",{rule_id:o.rule_id})),
children:["Forget ",T(x,"example")]}),t(g,{onClick:s,children:"Cancel"}),t(g,{type:"submit",tone:"primary",disabled:u,children:o?"Save":"Start watching"})]})]})})}function at({sources:e}){let[o,n]=m(oe),[r,s]=m(!1),l=N("recipes",{},!0).data??[],d=l.find(({name:f})=>f===o.recipe),{run:c,busy:i,error:u}=C(!0),p=()=>n({...oe,
source:o.source});function y(f){f.preventDefault(),c(async v=>{let{rule:w}=await v("watch",ue(o));return p(),{message:`Watching. The model will be asked: ${w.question}`}})}
return a(k,{children:[a("form",{className:"card composer",onSubmit:y,children:[t(E,{label:"What to watch for",placeholder:d?.text??"Tell me if someone takes my \
mug",required:!d,maxLength:2e3,value:o.watching_for,onText:f=>n({...o,watching_for:f})}),t(ve,{value:o.source,sources:e,onText:f=>n({...o,source:f})}),t(A,{label:"\
Recipe",value:o.recipe,options:[["","None"],...l.map(({name:f,text:v})=>[f,v])],onPick:f=>n({...o,recipe:f})}),t(g,{icon:"tune",onClick:()=>s(!0),children:"Draw\
 and try"}),t(g,{type:"submit",tone:"primary",icon:"eye",disabled:i,children:"Watch"})]}),t(S,{text:u}),r&&t(be,{start:{...o,question:d?.question??""},sources:e,
onSaved:p,onClose:()=>s(!1)})]})}function it({rule:e,onClose:o}){let[n,r]=m(!1),{run:s,busy:l,error:d}=C(!0),c=()=>s(i=>i("update",{rule_id:e.rule_id,action:"delete",purge_events:n}));return a(
H,{title:"Delete this rule?",size:"small",onClose:o,children:[a("p",{children:["\u201C",e.watching_for,"\u201D will no longer be watched for. This cannot be undone."]}),
a(F,{checked:n,onTick:r,children:["Also delete its ",T(e.events_total,"event")," and all its photos"]}),t(S,{text:d}),a("div",{className:"actions",children:[t(g,
{onClick:o,children:"Keep it"}),t(g,{tone:"danger",disabled:l,onClick:c,children:"Delete rule"})]})]})}var jt={watching:"watching",latched:"watching",cooldown:"resting",paused:"resting",schedule:"resting",disarmed:"resting"},eo=5,to=96,oo=[0,.25,.5,.75],lt=()=>a(
"p",{className:"legend",children:[t("span",{"data-key":"watching",children:"Watching"}),t("span",{"data-key":"look",children:"Look"}),t("span",{"data-key":"aler\
t",children:"Alert"}),t("span",{"data-key":"resting",children:"Paused or cooling"}),t("span",{"data-key":"blind",children:"Blind"})]});function ct({strips:e,ruleId:o,
onMoment:n}){let{from_ms:r,until_ms:s}=e,{spans:l=[],marks:d=[]}=e.rules.find(({rule_id:h})=>h===o)??{},[c,i]=m(),u=s-r,p=h=>Math.min(Math.max((h-r)/u,0),1);function y(h,b){
let _=d.filter(({at_ms:Z})=>Math.abs(Z-h)<=b).sort((Z,Nt)=>Math.abs(Z.at_ms-h)-Math.abs(Nt.at_ms-h)),R=_.find(({kind:Z})=>Z==="alert")??_[0];return R?{ms:R.at_ms,
exact:!0}:{ms:r+p(h)*u,exact:u<36e5}}function f({currentTarget:h,clientX:b}){let{left:_,width:R}=h.getBoundingClientRect();return y(r+(b-_)/R*u,eo/R*u)}function v(h){
let[b,_]=[c?.ms??s,u/to],R={ArrowLeft:b-_,ArrowRight:b+_,Home:r,End:s}[h.key];if(R!==void 0)i(y(R,_/2));else if(h.key==="Enter"||h.key===" ")n(c??y(b,_/2));else
return;h.preventDefault()}let w=c&&l.findLast(h=>h.from_ms<=c.ms&&c.ms<=h.until_ms),x=c?`${G(c.ms)}: ${w?.text??"No engine was running this rule."}`:"Now";return a(
"div",{children:[a("div",{className:"strip",role:"slider",tabIndex:0,"aria-label":"History. Arrows choose a moment, and Enter explains it","aria-valuenow":Math.
round(p(c?.ms??s)*100),"aria-valuetext":x,onMouseMove:h=>i(f(h)),onMouseLeave:()=>i(void 0),onBlur:()=>i(void 0),onClick:h=>n(f(h)),onKeyDown:v,children:[l.map(
h=>t("i",{"data-key":jt[h.state]??"blind",style:{left:O(p(h.from_ms)),right:O(1-p(h.until_ms))}},`${h.state}${h.from_ms}-${h.until_ms}`)),d.map(({kind:h,at_ms:b})=>t(
"b",{"data-key":h==="alert"?h:"look",style:{left:O(p(b))}},h+b)),c&&t("b",{"data-key":"cursor",style:{left:O(p(c.ms))}})]}),t("p",{className:"axis",children:c?t(
"span",{className:"clipped",children:x}):[...oo.map(h=>t("span",{children:W(r+h*u)},h)),t("span",{children:"now"},"now")]})]})}function dt({ruleId:e,moment:{ms:o,exact:n},onEvent:r,onClose:s}){let l=`${new Date(o).toISOString().slice(0,n?19:16)}Z`,{data:d,error:c}=N("why",{rule_id:e,at:l},
!0);if(!d)return t(P,{error:c});let{event:i,photo_id:u,summary:p,log:y}=d;return a(k,{children:[a("div",{className:"verdict",role:"status",children:[u!==null&&t(
q,{id:u,side:320,alt:"What was seen then"}),a("p",{className:"wide",children:[a("strong",{children:[i?"Alert":"Why no alert"," at ",(n?G:W)(o)]}),t("br",{}),i?.
caption??p]}),i&&t(g,{onClick:()=>r(i.event_id),children:"Open"}),t(g,{tone:"quiet",icon:"cross",label:"Close the explanation",onClick:s})]}),y.length>0&&a("det\
ails",{className:"decisions",children:[t("summary",{children:"Decisions around then"}),t("ol",{children:y.map(({kind:f,from_utc:v,text:w})=>a("li",{children:[t(
"time",{dateTime:v,children:G(v)}),w]},f+v+w))}),y.some(f=>"score"in f)&&t("p",{className:"hint",children:Y})]})]})}var no={idle:"watching",candidate:"checking",firing:"alerted"};function ro(e){return/^(source|not running)/.test(e)?"bad":/^(paused|outside|disarmed|starting|unknown)/.
test(e)?"idle":e==="idle"?"good":"info"}var so=e=>[I(e.source),e.mode==="trigger"?e.mode:`${e.mode} for ${j(e.hold_seconds)}`,`cooldown ${j(e.cooldown_seconds)}`,
e.schedule&&nt(e.schedule),e.armed_when&&`armed when ${e.armed_when}`,e.look_when&&`looks on ${e.look_when}`,e.notify[0]!=="default"&&`notifies ${e.notify.join(
", ")}`,`${T(e.vision_checks.this_hour,"call")} this hour`,e.last_event?`last event ${Ie(e.last_event.ts_utc)}`:"no event yet"];function ut({rule:e,sources:o,strips:n,
onEvent:r}){let{rule_id:s,enabled:l,watching_for:d}=e,[c,i]=m(),[u,p]=m(),{run:y}=C(),[f="",...v]=e.status.split(": "),w=v.join(": ")||e.last_error,x=ie(e),h=()=>i(
void 0),b=()=>y(async _=>{await _("update",{rule_id:s,action:l?"pause":"resume"})});return a("article",{className:"card rule","aria-label":d,children:[a("div",{
className:"row",children:[a("div",{className:"wide",children:[a("div",{className:"row wraps",children:[t("h3",{title:e.question,children:d}),t(L,{tone:ro(f),children:no[f]??
f})]}),t("p",{className:"hint",children:so(e).filter(Boolean).join(" \xB7 ")}),x&&a("p",{className:"hint",title:Y,children:["Latest score ",x]})]}),t(g,{tone:"q\
uiet",icon:l?"pause":"play",label:l?"Pause":"Resume",onClick:b}),t(g,{tone:"quiet",icon:"edit",label:"Edit",onClick:()=>i("edit")}),t(g,{tone:"quiet",icon:"bin",
label:"Delete",onClick:()=>i("delete")})]}),w&&t("p",{className:f==="disarmed"?"hint":"problem",children:w}),n&&t(ct,{strips:n,ruleId:s,onMoment:p}),u&&t(dt,{ruleId:s,
moment:u,onEvent:r,onClose:()=>p(void 0)},u.ms),c==="edit"&&t(be,{start:Je(e),rule:e,sources:o,onClose:h}),c==="delete"&&t(it,{rule:e,onClose:h})]})}function pt({source:e,onClose:o}){let n=N("masks",{source:e.key},!0),[r,s]=m(),{run:l,busy:d,error:c}=C(!0),i=()=>l(async u=>{let{boxes:p}=await u("masks",{source:e.
key,boxes:r});return o(),{message:`${I(e.label)} has ${T(p.length,"drawn mask")} now.`}});return a(H,{title:`Privacy masks on ${I(e.label)}`,size:"medium",onClose:o,
children:[n.data?t(ge,{kind:"mask",source:e.key,open:e,boxes:r??n.data.boxes,onBoxes:s}):t(P,{error:n.error}),t(S,{text:c}),a("div",{className:"actions",children:[
t("p",{className:"hint wide",children:"No model, new photo or page sees behind a mask. Photos already stored stay as they are."}),t(g,{onClick:o,children:"Cance\
l"}),t(g,{tone:"primary",disabled:d||!r,onClick:i,children:"Save masks"})]})]})}var ao={online:["good","Live"],connecting:["idle","Connecting"],closed:["idle","Closed"],offline:["bad","Offline"],frozen:["warn","Frozen"],covered:["warn","Cov\
ered"]},io="No rule needs this source now, so it is closed.",mt=e=>e.map(([o,n,r,s])=>`M${o} ${n}h${r}v${s}h${-r}z`).join(""),lo=({gate:e})=>a(k,{children:[a("s\
vg",{className:"gate",viewBox:"0 0 1 1",preserveAspectRatio:"none","aria-hidden":"true",children:[t("path",{className:"restless",d:mt(e.restless)}),t("path",{className:"\
changed",d:mt(e.changed)})]}),a("p",{className:"legend over",children:[t("span",{"data-key":"changed",children:"Changed"}),t("span",{"data-key":"restless",children:"\
Learned as restless"})]})]});function ft({source:e,rules:o,gapMs:n}){let r=B(null),[s,l]=m(!1),[d,c]=m(!1),{offline:i}=D(),u=!i&&!["closed","offline","connectin\
g"].includes(e.state),p=he(r,u&&!d?e.key:void 0,n,s),[y,f]=i?["idle","Unknown"]:ao[e.state],v=I(e.label),w=o.filter(({rule_id:x})=>e.rule_ids.includes(x));return a(
"section",{className:"card tile",ref:r,"aria-label":`Source ${v}`,children:[t("div",{className:"screen",children:p?.url?a(fe,{url:p.url,alt:`Live view of ${v}`,
children:[w.map(({rule_id:x,roi:h,enabled:b})=>h&&b&&t("span",{className:"watched",style:me(h)},x)),s&&p.gate&&t(lo,{gate:p.gate})]}):t("p",{className:"blank",children:e.
reason??(e.state==="closed"?io:"Waiting for a picture\u2026")})}),p&&e.reason&&t("p",{className:"problem",children:e.reason}),a("div",{className:"row",children:[
t(L,{tone:y,children:f}),a("p",{className:"wide clipped",title:e.label,children:[t("strong",{children:v})," ",t("span",{className:"hint",children:T(w.length,"ru\
le")})]}),t(g,{tone:"quiet",icon:"gate",label:"Show what the gate sees","aria-pressed":s,onClick:()=>l(!s),children:t("span",{className:"optional",children:"Gat\
e"})}),t(g,{tone:"quiet",icon:"mask",label:"Draw privacy masks",onClick:()=>c(!0),children:t("span",{className:"optional",children:"Masks"})})]}),d&&t(pt,{source:e,
onClose:()=>c(!1)})]})}var co=[[10,"10 min"],[60,"1 h"],[1440,"24 h"]],uo=e=>Math.min(200*e,1e3);function ht({rules:e,onEvent:o}){let[n,r]=m(),s=N("tiles"),l=N("history",{limit:4,kind:"\
camera"}).data,d=N("strips",{minutes:n}).data,c=s.data;return c?a(k,{children:[t(at,{sources:c}),a("div",{className:"stage",children:[a("div",{className:"tiles",
children:[c.map(i=>t(ft,{source:i,rules:e,gapMs:uo(c.length)},i.key)),c.length===0&&t(ae,{title:"Nothing is being watched",children:"Say above what you want to \
know about, or pick a recipe. The live picture appears here."})]}),a("section",{className:"latest","aria-label":"Latest events",children:[t("h2",{children:"Late\
st events"}),l?.events.map(i=>t(de,{event:i,onOpen:o},i.event_id)),l?.total===0&&t("p",{className:"hint",children:"None yet. Each alert arrives here with its ph\
oto."})]})]}),e.length>0&&a("section",{className:"stack","aria-label":"Rules",children:[a("div",{className:"row wraps",children:[t("h2",{className:"wide",children:"\
Rules"}),t(lt,{}),t("div",{className:"segments",children:co.map(([i,u])=>t(g,{tone:"quiet","aria-pressed":i===d?.minutes,onClick:()=>r(i),children:u},i))})]}),e.
map(i=>t(ut,{rule:i,sources:c,strips:d,onEvent:o},i.rule_id))]})]}):t(P,{error:s.error})}var yt=({status:{delivery:e,model:o,budget:n,warnings:r}})=>a(k,{children:[t(S,{tone:"warn",title:"Alerts are not getting through.",text:e.reason}),t(S,{title:"\
The model is in trouble.",text:o.trouble}),t(S,{tone:"warn",title:"The budget is spent.",text:n.paused?n.text:null}),t(S,{tone:"warn",title:"Check the settings.",
text:r.join(" ")})]});var gt={ok:["good","OK"],warn:["warn","Review"],fail:["bad","Fix"]};function vt({found:e}){let[o,n]=m(),{run:r,busy:s}=C(),l=o??e.data;if(!l)return t(P,{error:e.
error});let d=()=>r(async c=>{n(await c("setup_check",{probe:!0}))});return a(k,{children:[a("div",{className:"row wraps",children:[a("h2",{className:"wide",children:[
l.ready?"Ready to watch":`${T(l.failed,"thing")} to fix`,l.ready&&l.to_fix>0&&`, with ${T(l.to_fix,"item")} to review`]}),t(g,{disabled:s,onClick:d,children:s?"\
Checking\u2026":"Check again, and try the devices"})]}),t("ul",{className:"card checks",children:l.checks.map(({id:c,title:i,status:u,detail:p,fix:y})=>a("li",{
children:[t(L,{tone:gt[u][0],children:gt[u][1]}),t("strong",{children:i}),a("div",{children:[t("p",{className:"hint",children:t(se,{text:p})}),t(se,{text:y})]})]},
c))})]})}var po=["Live","Events","Budget","Setup"];function bt({tools:e}){let[o,n]=m("Live"),[r,s]=m(),{offline:l}=D(),{data:d,error:c}=N("status"),i=N("rules").data?.rules,
u=N("setup_check",{probe:!1},!0),p=u.data?.to_fix??0;return a(k,{children:[a("div",{className:"top",children:[a("h1",{children:[t($,{name:"eye"})," Sentinel"]}),
t("nav",{"aria-label":"Sentinel",children:po.map(y=>a("button",{type:"button","aria-current":y===o&&"page",onClick:()=>n(y),children:[y,y==="Setup"&&p>0&&t("spa\
n",{className:"count","data-tone":u.data?.ready?"warn":"bad",children:p})]},y))}),d&&t(te,{label:"calls in 24 h",used:d.budget.day_used,cap:d.budget.day_cap}),e]}),
t(S,{title:"Not connected.",text:l}),d&&!l&&t(yt,{status:d}),t(re,{children:d&&i?a(k,{children:[o==="Live"&&t(ht,{rules:i,onEvent:s}),o==="Events"&&t(Ue,{rules:i,
onEvent:s}),o==="Budget"&&t(qe,{status:d}),o==="Setup"&&t(vt,{found:u}),r!==void 0&&t(ze,{id:r,onClose:()=>s(void 0)})]}):!l&&t(P,{error:c})},o)]})}var mo=6e3;function kt({call:e,theme:o,tools:n}){let{refreshCount:r,offline:s}=De(e),[l,d]=m(),c=Pe((u,p=!1)=>d({message:u,isFailure:p}),[]),i=Be(()=>({call:e,refreshCount:r,
offline:s,say:c}),[e,r,s,c]);return M(()=>{let u=l&&setTimeout(()=>d(void 0),mo);return()=>clearTimeout(u)},[l]),t(ke.Provider,{value:i,children:a("div",{className:"\
sv","data-theme":o,children:[t("div",{className:"sheet",children:t(bt,{tools:n})}),t("div",{role:"status",children:l&&t("p",{className:"toast","data-tone":l.isFailure?
"bad":"good",children:l.message})})]})})}var fo=1e3;function ho(e){let o=new OffscreenCanvas(1,1).getContext("2d");if(!o)return"dark";o.fillStyle=e,o.fillRect(0,0,1,1);let[n=0,r=0,s=0]=o.getImageData(0,
0,1,1).data;return n+r+s>384?"dark":"light"}function wt({call:e}){let o=B(null),[n,r]=m();return M(()=>{let s="",l=()=>{let c=o.current?getComputedStyle(o.current).
color:s;c!==s&&r(ho(c)),s=c};l();let d=setInterval(l,fo);return()=>clearInterval(d)},[]),a("div",{ref:o,className:"sv-embedded",children:[t("style",{children:'.\
sv-page body{--least-height: 100dvh;margin:0}.sv-embedded{--host-chrome: 100px;border-radius:14px;width:100%;height:100%;min-height:0;overflow:auto}.sv{--ground\
: light-dark(#f3f5f7, #0c1014);--surface: light-dark(#fff, #151b21);--sunken: light-dark(#eaeef1, #1f272f);--line: light-dark(#dbe1e6, #29333d);--text: light-da\
rk(#16202a, #e7edf2);--soft: light-dark(#525f6c, #9caab7);--good: light-dark(#096a60, #3fd6bd);--warn: light-dark(#855000, #f5b94d);--bad: light-dark(#b32521, #\
ff8a80);--info: light-dark(#1f56b8, #8ab4ff);--on-tone: light-dark(#fff, #07130f);--tone: var(--soft);--above-gallery: calc(240px + var(--host-chrome, 0px));min\
-height:var(--least-height, 100%);color-scheme:light dark;container:pane / inline-size;background:var(--ground);color:var(--text);font:14px/1.45 Inter,system-ui\
,Segoe UI,sans-serif;letter-spacing:normal;text-transform:none;overflow-wrap:anywhere;&[data-theme=light]{color-scheme:light}&[data-theme=dark]{color-scheme:dar\
k}*{box-sizing:border-box}:where(h1,h2,h3,p,ol,ul){margin:0;padding:0;list-style:none}:where(h1,h2,h3,button,input,select){font:inherit;color:inherit}:where(but\
ton){padding:0;border:0;background:none;cursor:pointer}:where(h2,h3,strong){font-weight:600}:where(h2){font-size:16px}:focus-visible{outline:2px solid var(--inf\
o);outline-offset:2px}[data-tone=good],[data-tone=primary]{--tone: var(--good)}[data-tone=warn]{--tone: var(--warn)}[data-tone=bad],[data-tone=danger]{--tone: v\
ar(--bad)}[data-tone=info]{--tone: var(--info)}.stack{display:flex;flex-direction:column;gap:12px;min-width:0}.row{display:flex;align-items:center;gap:8px;min-w\
idth:0}.wraps{flex-wrap:wrap}.wide{flex:1;min-width:0}.wraps>.wide{min-width:9em}.clipped{overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.hint{color:\
var(--soft);font-size:13px}.lead{font-size:17px;font-weight:500}.problem{color:var(--warn);font-size:13px}.card{min-width:0;border:1px solid var(--line);border-\
radius:14px;background:var(--surface)}.padded{padding:16px}.icon{flex:none;width:17px;height:17px;fill:none;stroke:currentColor;stroke-width:1.9;stroke-linecap:\
round;stroke-linejoin:round}}.sv{.btn{display:inline-flex;flex:none;align-items:center;justify-content:center;gap:6px;height:36px;padding:0 13px;border:1px soli\
d var(--line);border-radius:9px;background:var(--surface);font-weight:500;white-space:nowrap;&:hover{background:var(--sunken)}&:disabled{opacity:.5;cursor:defau\
lt}&[data-tone=quiet]{height:32px;padding:0 8px;border-color:transparent;color:var(--soft)}&[data-tone=quiet]:not(:hover,[aria-pressed=true]){background:none}&[\
data-tone=quiet][aria-pressed=true]{background:var(--sunken);color:var(--good)}&[data-tone=good],&[data-tone=bad]{color:var(--tone)}&[data-tone=primary],&[data-\
tone=danger],&[aria-pressed=true]:not([data-tone=quiet]){border-color:transparent;background:var(--tone);color:var(--on-tone)}}.segments{display:flex;flex-wrap:\
wrap;gap:2px;width:fit-content;padding:2px;border:1px solid var(--line);border-radius:11px;background:var(--surface)}.field{display:flex;flex:1;flex-direction:c\
olumn;gap:4px;min-width:0;&:has([type=time]){min-width:128px}label{color:var(--soft);font-size:12px;font-weight:500}input,select{width:100%;height:36px;padding:\
0 10px;border:1px solid var(--line);border-radius:9px;background:var(--ground);text-overflow:ellipsis}select{padding-right:26px;background-image:conic-gradient(\
from -45deg at 50% 100%,var(--soft) 90deg,transparent 0);background-position:right 10px center;background-size:10px 5px;background-repeat:no-repeat;appearance:n\
one}::placeholder{color:var(--soft);opacity:.8}}.fields{display:flex;flex-wrap:wrap;align-items:end;gap:10px}.tickbox{display:flex;align-items:center;gap:8px;in\
put{flex:none;width:16px;height:16px;margin:0;accent-color:var(--good)}}.badge{display:inline-flex;flex:none;align-items:center;gap:6px;padding:2px 9px;border-r\
adius:99px;background:color-mix(in srgb,var(--tone) 12%,var(--surface));color:var(--tone);font-size:12px;font-weight:600;white-space:nowrap;&:before{width:6px;h\
eight:6px;border-radius:50%;background:currentColor;content:""}}.copyable{display:inline-flex;align-items:center;max-width:100%;padding-left:7px;border-radius:7\
px;background:var(--sunken);code{padding:0;background:none;color:var(--text);font:12.5px/1.5 ui-monospace,monospace;white-space:pre-wrap}.btn{height:24px}}}.sv \
summary{margin-bottom:8px;cursor:pointer}.sv{.sheet{display:flex;flex-direction:column;gap:16px;max-width:1360px;margin:0 auto;padding:14px 24px 24px}.top{displ\
ay:flex;align-items:center;gap:8px 22px;h1{display:flex;align-items:center;gap:9px;font-size:18px;font-weight:650;letter-spacing:-.02em;white-space:nowrap}nav{d\
isplay:flex;flex:1;gap:2px}nav button{padding:7px 14px;border-radius:9px;color:var(--soft);font-weight:500;white-space:nowrap}nav button:hover{color:var(--text)\
}nav [aria-current=page]{background:var(--surface);box-shadow:0 0 0 1px var(--line);color:var(--text)}.meter{font-size:12px;white-space:nowrap}}.count{margin-le\
ft:6px;padding:1px 6px;border-radius:99px;background:var(--tone);color:var(--on-tone);font-size:11px;font-weight:700}.notice{display:flex;gap:10px;padding:11px \
14px;border:1px solid color-mix(in srgb,var(--tone) 35%,var(--surface));border-radius:12px;background:color-mix(in srgb,var(--tone) 8%,var(--surface));>.icon{ma\
rgin-top:2px;color:var(--tone)}}.empty{display:grid;place-content:center;justify-items:center;gap:6px;min-height:320px;padding:24px;border:1px dashed var(--line\
);border-radius:14px;text-align:center;.icon{width:44px;height:44px;color:var(--good);stroke-width:1.3}strong{font-size:16px}p{max-width:42ch;color:var(--soft)}\
}.skeleton{min-height:72px;border-radius:14px;background:var(--sunken)}.toast{position:fixed;bottom:20px;left:50%;z-index:50;width:max-content;max-width:min(560\
px,92vw);padding:11px 16px;border-left:4px solid var(--tone);border-radius:10px;background:var(--surface);box-shadow:0 0 0 1px var(--line),0 10px 34px #0004;tra\
nslate:-50%;pointer-events:none}dialog{width:1120px;max-width:calc(100vw - 24px);max-height:calc(100dvh - 24px);margin:auto;padding:16px 20px 20px;border:1px so\
lid var(--line);border-radius:18px;background:var(--surface);box-shadow:0 24px 80px #0006;color:inherit;&[open]{display:grid;grid-template-columns:minmax(0,1fr)\
;gap:14px}&[data-size=medium]{width:880px}&[data-size=small]{width:460px}&::backdrop{background:#05080bb8}}.heading{display:flex;align-items:center;justify-cont\
ent:space-between;gap:12px}.split{display:grid;grid-template-columns:minmax(0,8fr) minmax(0,5fr);gap:22px}.actions{display:flex;flex-wrap:wrap;align-items:cente\
r;justify-content:end;gap:8px;padding-top:14px;border-top:1px solid var(--line)}.actions>.wide{min-width:16em}}.sv .top h1 .icon{width:30px;height:30px;padding:\
5px;border-radius:9px;background:var(--good);color:var(--on-tone)}.sv{.screen{display:grid;place-items:center;overflow:hidden;border-radius:11px;background:#070\
90c;color:#b5c0ca}.blank{display:grid;place-content:center;justify-items:center;gap:12px;width:100%;min-height:min-content;aspect-ratio:16 / 9;padding:24px;text\
-align:center}.blank .btn{color:var(--text)}.picture{position:relative;width:min(100%,72dvh * var(--shape, 1.778))}.picture>img{display:block;width:100%;user-se\
lect:none}.gate,.canvas{position:absolute;inset:0;width:100%;height:100%}.gate .restless{fill:#a78bfa70}.gate .changed{fill:#ff9f432e;stroke:#ff9f43;stroke-widt\
h:2px;vector-effect:non-scaling-stroke}.watched{position:absolute;border:2px dashed #3fd6bd;border-radius:4px;box-shadow:0 0 0 1px #0005}.canvas{overflow:hidden\
;cursor:crosshair;touch-action:none;button{position:absolute;border:2px solid #3fd6bd;cursor:move}.region{box-shadow:0 0 0 200vmax #0007}.mask{border-color:#fff\
;background:repeating-linear-gradient(45deg,#000d 0 8px,#333d 8px 16px)}span{position:absolute;right:-9px;bottom:-9px;width:18px;height:18px;border:2px solid #0\
7090c;border-radius:50%;background:#fff;cursor:nwse-resize}}.photo{position:relative;display:grid;flex:none;place-items:center;aspect-ratio:16 / 9;overflow:hidd\
en;border-radius:9px;background:var(--sunken);color:var(--soft);font-size:12px;img,video{position:absolute;inset:0;width:100%;height:100%;object-fit:contain}}.p\
hases{display:grid;grid-auto-columns:1fr;grid-auto-flow:column;gap:10px;button{display:grid;gap:5px;color:var(--soft);font-size:13px;font-weight:500}[aria-press\
ed=true]{color:var(--good)}[aria-pressed=true] .photo{box-shadow:0 0 0 2px var(--surface),0 0 0 4px var(--good)}}}.sv .photo.state{padding:16px;overflow-wrap:an\
ywhere;text-align:center}.sv{.composer,.filters{display:flex;align-items:end;gap:10px;padding:12px 14px 14px}.composer>:first-child,.filters>:first-child{flex:2\
.4}.stage{display:grid;grid-template-columns:minmax(0,1fr) 420px;align-items:start;gap:18px}.tiles{display:grid;grid-template-columns:repeat(auto-fit,minmax(min\
(100%,340px),1fr));align-items:start;gap:14px}.tile{overflow:hidden;>.screen{border-radius:0}>.row,>.problem{padding:8px 8px 8px 12px}}.rule{display:flex;flex-d\
irection:column;gap:10px;padding:14px 16px 10px}.rule h3{font-size:15px}.verdict{display:flex;align-items:center;gap:12px;padding:8px 10px;border-radius:11px;ba\
ckground:var(--ground);font-size:13px;.photo{width:104px}}.decisions{font-size:13px;summary{color:var(--soft);cursor:pointer}li{display:flex;gap:12px;padding:2p\
x 0}time{flex:none;color:var(--soft);font-variant-numeric:tabular-nums}}.event{position:relative;overflow:hidden;&:hover{border-color:var(--soft)}.photo{border-\
radius:0}.photo img{object-fit:cover}.words{display:flex;flex-direction:column;justify-content:center;min-width:0;height:96px;padding:0 10px 0 12px}.opener{font\
-weight:600;text-align:left}.opener:after{position:absolute;inset:0;content:""}.row{gap:5px;margin-top:3px}.btn{position:relative;width:30px;height:28px;padding\
:0}}.latest{display:flex;flex-direction:column;gap:10px;min-width:0;.event{display:grid;grid-template-columns:164px minmax(0,1fr)}.event>.photo{aspect-ratio:aut\
o}.sureness{display:none}}.scroller{height:max(380px,100dvh - var(--above-gallery));overflow:hidden auto;overflow-anchor:none;scrollbar-gutter:stable;scrollbar-\
width:thin}.gallery{display:grid;align-content:start}.stats{display:grid;grid-template-columns:repeat(auto-fit,minmax(220px,1fr));gap:14px;.card{display:grid;al\
ign-content:start;gap:8px;padding:14px 16px}strong{font-size:28px;letter-spacing:-.02em}}.checks li{display:grid;grid-template-columns:84px 170px minmax(0,1fr);\
align-items:baseline;justify-items:start;gap:4px 12px;padding:12px 16px;+li{border-top:1px solid var(--line)}}}.sv{[data-key=watching],[data-key=saved_by_gate]{\
--key: color-mix(in srgb, var(--good) 42%, var(--surface))}[data-key=resting]{--key: color-mix(in srgb, var(--soft) 42%, var(--surface))}[data-key=blind]{--key:\
 repeating-linear-gradient(135deg, #e9a52f 0 3px, #e9a52f70 3px 6px)}[data-key=look],[data-key=calls]{--key: var(--good)}[data-key=alert]{--key: light-dark(#dc3\
a34, #ff6b61)}[data-key=cursor]{--key: var(--text)}[data-key=saved_by_memory]{--key: light-dark(#6f9cf0, #8ab4ff)}[data-key=changed]{--key: #ff9f43}[data-key=re\
stless]{--key: #a78bfa}.legend{display:flex;flex-wrap:wrap;gap:2px 14px;margin-right:8px;color:var(--soft);font-size:12px;span:before{display:inline-block;width\
:9px;height:9px;margin-right:6px;border-radius:3px;background:var(--key);content:""}&.over{position:absolute;bottom:10px;left:10px;padding:4px 10px;border-radiu\
s:8px;background:#07090c;color:#e7edf2}}.strip{position:relative;height:26px;overflow:hidden;border-radius:7px;background:var(--sunken);cursor:pointer;i,b{posit\
ion:absolute;top:0;bottom:0;background:var(--key)}b{width:2px;translate:-100%}[data-key=look]{top:55%}[data-key=alert]{z-index:1;width:4px}}.axis{display:flex;j\
ustify-content:space-between;margin-top:4px;color:var(--soft);font-size:11.5px}.meter{div{height:5px;margin-top:4px;overflow:hidden;border-radius:9px;background\
:var(--line)}i{display:block;height:100%;background:var(--tone)}}.plot{position:relative;display:flex;gap:.7%;height:170px;margin-bottom:20px;border-bottom:1px \
solid var(--line);color:var(--soft);font-size:11.5px;p{position:absolute;right:0;left:0;border-bottom:1px dashed var(--soft)}div{position:relative;display:flex;\
flex:1;flex-direction:column-reverse}i{background:var(--key)}i:last-of-type{border-radius:3px 3px 0 0}span{position:absolute;top:calc(100% + 5px);white-space:no\
wrap}}}@container pane (width < 960px){.sv{.stage,.split{grid-template-columns:minmax(0,1fr)}.composer,.filters{flex-wrap:wrap}.composer>:first-child,.filters>:\
first-child{flex:100%}}}@container pane (width < 680px){.sv{.sheet{padding:12px}.top{flex-wrap:wrap;column-gap:10px}.top h1{flex:1}.top nav{flex:100%;order:1}.t\
op nav button{flex:1;padding-inline:4px}.composer>:is(.field,.btn):not(:first-child){flex:40%}.optional,.plot div:nth-of-type(8n+5) span{display:none}.rule{padd\
ing-inline:12px}.rule>.row{align-items:start;gap:0}.stats{grid-template-columns:1fr 1fr;gap:10px}.stats strong{display:block}.legend{column-gap:9px;margin-right\
:0}.latest .event{grid-template-columns:112px minmax(0,1fr)}.checks li{grid-template-columns:auto minmax(0,1fr)}.checks li>div{grid-column:1 / -1}dialog{padding\
:12px 14px 14px}}}'}),t(kt,{call:e,theme:n})]})}var yo=Ce((e,o)=>window.__HERMES_PLUGIN_SDK__.fetchJSON(Ee+e,{method:"POST",headers:{"content-type":"application/json"},body:JSON.stringify(o)}));window.__HERMES_PLUGINS__.
register("sentinel-vision",()=>t(wt,{call:yo}));})();
